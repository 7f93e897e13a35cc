"""Every published figure: `make bench`, or `make bench ARGS="PART ..."`. Linux, loopback only."""
