# Against the shared library and its header alone, as a user's program is.
lib_dep = declare_dependency(
  link_with: libwayfinder,
  compile_args: locale_dir_arg,
  include_directories: '../../src/lib',
  dependencies: [gio_dep, math_dep],
)
unit_tests += [['lib', 'api', [lib_dep]]]
