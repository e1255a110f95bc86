# A sanitized library cannot be linked to a plain program.
if get_option('b_sanitize') == 'none'
  test(
    'install',
    find_program('test-install'),
    args: [meson.project_source_root(), meson.project_build_root(), get_option('prefix'), get_option('app').to_string()],
    suite: 'install',
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endif

foreach folder : help_pages
  test('help', python, args: [files('test-help.py'), folder], suite: 'install', protocol: 'tap')
endforeach
