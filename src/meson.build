src_inc = include_directories('.')

# A folder uses only those above it.
subdir('base')
subdir('venue')
subdir('route')
subdir('privacy')
subdir('lib')
subdir('check')
subdir('picture')
subdir('trace')
subdir('crowd')
subdir('render')
subdir('formats')
subdir('publish')
subdir('cli')
if get_option('app')
  subdir('app')
endif
