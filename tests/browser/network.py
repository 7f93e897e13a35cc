"""A slow network, by Chromium's own emulation: loopback hides what a round trip does."""


def delay(page, milliseconds):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    conditions = {"latency": milliseconds, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", {"offline": False} | conditions)
