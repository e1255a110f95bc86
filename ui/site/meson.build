site_resources = gnome.compile_resources('wf-site-data', 'site.gresource.xml', c_name: 'wf_site')
