# What the author should know before a site or signs go out.
publish_sources += files(
  'wf-publish-warnings.c',
)
