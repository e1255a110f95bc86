# Copied into the build folder too, where the uninstalled editor looks for them.
sample_maps = []
foreach name : [
  'park.venue.json', 'park.svg',
  'clinic.venue.json', 'clinic-ground.svg', 'clinic-1.svg', 'clinic-2.svg',
  'school-ground.svg', 'school-first.svg',
]
  sample_maps += import('fs').copyfile(name, install: true, install_dir: get_option('datadir') / 'wayfinder' / 'maps')
endforeach
