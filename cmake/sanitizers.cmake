# ASan and UBSan for every target.
if(DENIZEN_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  # Line tables are enough for a stack trace, and a fraction of the size.
  add_compile_options(${sanitizers} -fno-omit-frame-pointer -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()
