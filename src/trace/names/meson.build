# Reads the names that are printed on a picture.
trace_sources += files(
  'wf-key.c',
  'wf-label-cache.c',
  'wf-label-filter.c',
  'wf-label-joining.c',
  'wf-label-meaning.c',
  'wf-label.c',
  'wf-labels.c',
  'wf-language-pack.c',
  'wf-leader.c',
  'wf-markers.c',
  'wf-ocr-absent.c',
)

if ocr_dep.found()
  trace_sources += files(
    'wf-contrast.c',
    'wf-glyphs.c',
    'wf-line-candidate.c',
    'wf-line-finding.c',
    'wf-ocr.c',
    'wf-reading.c',
    'wf-tesseract.c',
  )
endif
