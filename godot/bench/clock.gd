extends RefCounted
## The processor time of this thread where Linux tells it, so that other programs do not count.

const FILE := "/proc/thread-self/schedstat"


static func milliseconds() -> float:
	# The kernel brings the figure up to date when the thread sleeps.
	OS.delay_usec(1)
	var file := FileAccess.open(FILE, FileAccess.READ) if OS.get_name() == "Linux" else null
	return file.get_line().split(" ")[0].to_int() / 1e6 if file else Time.get_ticks_usec() / 1e3
