# Shows a floor, and takes the pointer and the keys.
app_sources += files(
  'wf-backdrop.c',
  'wf-blit.c',
  'wf-canvas-cache.c',
  'wf-canvas-input.c',
  'wf-canvas-raster.c',
  'wf-canvas.c',
  'wf-context-menu.c',
  'wf-floor-switcher.c',
  'wf-foreground.c',
  'wf-frame.c',
  'wf-name-card.c',
  'wf-x11-shm-pool.c',
)
