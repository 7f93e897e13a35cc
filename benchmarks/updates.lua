-- For wrk: posts the lines of a file in turn, and counts replies that lack the proof of a result.
local requests, sent, threads, proof = {}, 0, {}, nil
bad = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  proof = args[2]
  for body in io.lines(args[1]) do
    table.insert(requests, wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body))
  end
end

function request()
  sent = sent % #requests + 1
  return requests[sent]
end

function response(status, _, body)
  if status ~= 200 or not body:find(proof, 1, true) then bad = bad + 1 end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    "[%f, %f, %d]",
    summary.requests / summary.duration * 1e6,
    latency:percentile(95) / 1e3,
    threads[1]:get("bad") + errors.connect + errors.read + errors.write + errors.timeout
  ))
end
