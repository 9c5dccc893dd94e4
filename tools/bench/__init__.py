"""Speed and memory, measured. `make bench` runs every part; `ARGS=window` runs one."""
