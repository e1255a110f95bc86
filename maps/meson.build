# Copied into the build folder too, where the uninstalled editor looks for them.
foreach name : ['park.venue.json', 'park.svg']
  configure_file(input: name, output: name, copy: true, install_dir: get_option('datadir') / 'wayfinder' / 'maps')
endforeach
