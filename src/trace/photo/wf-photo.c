#include "trace/photo/wf-photo.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "base/wf-file.h"
#include "trace/photo/wf-lighting.h"
#include "trace/pixels/wf-thumbnail.h"

#define MAX_PIXELS 16e6
#define MIN_SIDE_PX 32
#define MAX_ASPECT 20
#define JPEG_QUALITY 92

/* How far off the picture a corner may be, as a share of its longer side. */
#define MAX_OVERHANG 0.25

char *
wf_photo_suggest_path (const char *photo_path)
{
  const char *dot = strrchr (photo_path, '.');
  const int length =
      (int) (dot != NULL && strchr (dot, '/') == NULL ? (gsize) (dot - photo_path) : strlen (photo_path));
  char *path = g_strdup_printf ("%.*s-straight.jpg", length, photo_path);

  for (guint n = 2; g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK); n++) {
    g_free (path);
    path = g_strdup_printf ("%.*s-straight-%u.jpg", length, photo_path, n);
  }
  return path;
}

static gboolean
check_corners (const WfPictureInfo *info, const WfQuadrilateral *sheet, GError **error)
{
  const WfBox allowed = wf_box_grow ((WfBox){ 0, 0, info->width, info->height },
                                     MAX_OVERHANG * MAX (info->width, info->height));

  for (int i = 0; i < 4; i++) {
    if (!wf_box_contains (allowed, sheet->corners[i]))
      return wf_fail (error, WF_ERROR_INVALID, _ ("The point %g, %g is off the picture, which is %g × %g"),
                      sheet->corners[i].x, sheet->corners[i].y, info->width, info->height);
  }
  return wf_quadrilateral_is_convex (sheet) ||
         wf_fail (error, WF_ERROR_INVALID,
                  _ ("The four points are not the corners of a rectangle seen from any angle"));
}

static PIX *
convert (const WfThumbnail *thumbnail)
{
  PIX *pix = pixCreate (thumbnail->width, thumbnail->height, 32);
  l_uint32 *pixels = pixGetData (pix);

  for (gsize i = 0; i < wf_thumbnail_count (thumbnail); i++)
    pixels[i] = thumbnail->pixels[i] << 8;
  return pix;
}

/* It keeps the detail of the nearer sides, as far as it fits in the photograph's own size. */
static WfPoint
choose_size (const WfThumbnail *photo, const WfQuadrilateral *sheet)
{
  const WfPoint *at = sheet->corners;
  const double aspect = wf_quadrilateral_find_aspect (sheet, wf_thumbnail_get_middle (photo));
  const double across = MAX (wf_point_distance (at[0], at[1]), wf_point_distance (at[3], at[2]));
  const double down = MAX (wf_point_distance (at[0], at[3]), wf_point_distance (at[1], at[2]));
  const double width =
      MIN (MAX (across, down * aspect) / photo->cell_size, MIN (photo->width, photo->height * aspect));

  return (WfPoint){ round (width), round (width / aspect) };
}

static PIX *
rectify (const WfThumbnail *photo, const WfQuadrilateral *sheet, WfPoint size)
{
  g_autoptr (PIX) source = convert (photo);
  PTA *from = ptaCreate (4), *to = ptaCreate (4);
  BOX *box = boxCreate (0, 0, (int) size.x, (int) size.y);
  WfPoint upright[4];

  wf_box_get_corners ((WfBox){ 0, 0, size.x, size.y }, upright);
  for (int i = 0; i < 4; i++) {
    ptaAddPt (from, (float) (sheet->corners[i].x / photo->cell_size),
              (float) (sheet->corners[i].y / photo->cell_size));
    ptaAddPt (to, (float) upright[i].x, (float) upright[i].y);
  }

  g_autoptr (PIX) warped = pixProjectivePta (source, to, from, L_BRING_IN_WHITE);
  PIX *clipped = pixClipRectangle (warped, box, NULL);

  boxDestroy (&box);
  ptaDestroy (&from);
  ptaDestroy (&to);
  return clipped;
}

gboolean
wf_photo_straighten (const WfPicture *photo, const WfQuadrilateral *sheet, const char *path,
                     const WfProgress *progress, GError **error)
{
  g_auto (WfThumbnail) thumbnail = { 0 };
  l_uint8 *data = NULL;
  size_t n_bytes = 0;

  if (!check_corners (wf_picture_get_info (photo), sheet, error))
    return FALSE;
  wf_thumbnail_init (&thumbnail, photo, 1, MAX_PIXELS);

  const WfPoint size = choose_size (&thumbnail, sheet);

  if (!(MIN (size.x, size.y) >= MAX (MIN_SIDE_PX, MAX (size.x, size.y) / MAX_ASPECT)))
    return wf_fail (error, WF_ERROR_INVALID, _ ("The four corners enclose too little of the picture"));

  g_autoptr (PIX) flat = rectify (&thumbnail, sheet, size);

  if (wf_progress_cancelled (progress, error))
    return FALSE;
  wf_lighting_even_out (flat);

  /* Thin coloured lines would smear. */
  pixSetChromaSampling (flat, 0);
  if (pixWriteMemJpeg (&data, &n_bytes, flat, JPEG_QUALITY, 0) != 0)
    return wf_fail (error, WF_ERROR_UNSUPPORTED, _ ("The picture could not be made into a JPEG file"));

  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (data, n_bytes, lept_free, data);

  return !wf_progress_cancelled (progress, error) && wf_file_save (path, bytes, error);
}
