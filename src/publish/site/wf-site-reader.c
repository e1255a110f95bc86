#include "publish/site/wf-site-reader.h"

#include "base/wf-file.h"
#include "publish/site/wf-site-folder.h"
#include "publish/site/wf-site-manifest.h"

static GBytes *
read_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return wf_file_read (path, G_MAXINT, NULL);
}

/* A manifest is named after its checksum like the other files, and an old one may have been left behind. The
 * right one is that which was written for the index. */
GHashTable *
wf_site_read_places (const char *folder)
{
  g_autoptr (GBytes) index = read_file (folder, WF_SITE_INDEX);
  g_autoptr (GDir) entries = index != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  GHashTable *ids = NULL;
  const char *name = NULL;

  while (ids == NULL && entries != NULL && (name = g_dir_read_name (entries)) != NULL) {
    if (!g_pattern_match_simple (WF_SITE_FILE_PREFIX "*." WF_SITE_MANIFEST_EXTENSION, name))
      continue;

    g_autoptr (GBytes) manifest = read_file (folder, name);

    if (manifest != NULL)
      ids = wf_site_manifest_read_places (manifest, index);
  }
  return ids;
}
