custom_target(
  input: 'wayfinder-cli.1.in',
  output: 'wayfinder-cli.1',
  command: [find_program('fill-commands'), wayfinder_cli, '@INPUT@'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)

if get_option('app')
  install_man('wayfinder.1')
endif
