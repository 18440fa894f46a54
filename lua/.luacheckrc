std = "luajit"
files["../examples/love"] = { std = "luajit+love" }
files["tests/archive"] = { std = "luajit+love" }
