page_resources = gnome.compile_resources('wf-page-data', 'page.gresource.xml', c_name: 'wf_page')
