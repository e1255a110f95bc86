#include "picture/wf-exif.h"

enum {
  HEADER_SIZE = 8,
  ENTRY_SIZE = 12,
  TAG_ORIENTATION = 0x112,
  TYPE_LONG = 4,
};

static guint32
read_number (const guint8 *data, int n_bytes, gboolean big_endian)
{
  guint32 number = 0;

  for (int i = 0; i < n_bytes; i++)
    number = number << 8 | data[big_endian ? i : n_bytes - 1 - i];
  return number;
}

WfOrientation
wf_exif_orientation (const guint8 *data, gsize size)
{
  static const char prefix[] = "Exif\0";

  if (size >= sizeof prefix && memcmp (data, prefix, sizeof prefix) == 0) {
    data += sizeof prefix;
    size -= sizeof prefix;
  }
  if (size < HEADER_SIZE || (memcmp (data, "MM", 2) != 0 && memcmp (data, "II", 2) != 0))
    return WF_ORIENTATION_UPRIGHT;

  const gboolean big_endian = data[0] == 'M';
  const gsize directory = read_number (data + 4, 4, big_endian);
  if (directory > size - 2)
    return WF_ORIENTATION_UPRIGHT;

  const gsize n_entries =
      MIN (read_number (data + directory, 2, big_endian), (size - directory - 2) / ENTRY_SIZE);
  for (gsize i = 0; i < n_entries; i++) {
    const guint8 *entry = data + directory + 2 + i * ENTRY_SIZE;
    const gboolean is_long = read_number (entry + 2, 2, big_endian) == TYPE_LONG;
    const guint32 value = read_number (entry + 8, is_long ? 4 : 2, big_endian);

    if (read_number (entry, 2, big_endian) == TAG_ORIENTATION && value >= WF_ORIENTATION_UPRIGHT &&
        value <= WF_ORIENTATION_ANTICLOCKWISE)
      return (WfOrientation) value;
  }
  return WF_ORIENTATION_UPRIGHT;
}
