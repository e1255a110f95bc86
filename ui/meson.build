ui_resources = gnome.compile_resources('wf-ui-data', 'ui.gresource.xml', c_name: 'wf_ui')
