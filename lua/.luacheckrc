std = "luajit"
files["../examples/love"] = { std = "luajit+love" }
