icon_resources = gnome.compile_resources('wf-icon-data', 'icons.gresource.xml', source_dir: 'icons', c_name: 'wf_icon')

if get_option('app')
  compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
  install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
endif

install_data('venue.schema.json', install_dir: get_option('datadir') / 'wayfinder')
