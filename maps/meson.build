# Copied into the build folder too, where the uninstalled editor looks for them.
foreach name : [
  'park.venue.json', 'park.svg',
  'clinic.venue.json', 'clinic-ground.svg', 'clinic-1.svg', 'clinic-2.svg',
]
  configure_file(input: name, output: name, copy: true, install_dir: get_option('datadir') / 'wayfinder' / 'maps')
endforeach
