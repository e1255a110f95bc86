#pragma once

#include <glib.h>

/* An array whose copies share memory until one of them writes, a page at a time. This is what makes a
 * snapshot of a large venue cheap. New elements are all one bits, which reads as WF_NO_SLOT or WF_NO_ID. */

#define WF_NO_SLOT G_MAXUINT32
#define WF_PAGE_BITS 9
#define WF_PAGE_LENGTH (1U << WF_PAGE_BITS)
#define WF_BOOK_BITS 6
#define WF_BOOK_LENGTH (1U << WF_BOOK_BITS)

typedef struct {
  int references;
  _Alignas(8) guint8 bytes[];
} WfCowChunk;

/* Pages are shared in turn by the book, so that a copy need not count a reference to each. */
typedef struct {
  int references;
  WfCowChunk *pages[WF_BOOK_LENGTH]; /* NULL past the last. */
} WfCowDirectory;

typedef struct {
  WfCowDirectory **books;
  guint n_pages;
  guint length;
  gsize element_size;
} WfCowArray;

void wf_cow_array_init (WfCowArray *self, gsize element_size);
void wf_cow_array_init_copy (WfCowArray *self, const WfCowArray *other);
void wf_cow_array_clear (WfCowArray *self);

/* Never shrinks. */
void wf_cow_array_grow (WfCowArray *self, guint length);

/* The element, for writing. Pointers from wf_cow_array_get() into the same page may be stale afterwards. */
void *wf_cow_array_edit (WfCowArray *self, guint index);

static inline const void *
wf_cow_array_get (const WfCowArray *self, guint index)
{
  const guint page = index >> WF_PAGE_BITS;

  return self->books[page >> WF_BOOK_BITS]->pages[page & (WF_BOOK_LENGTH - 1)]->bytes +
         (index & (WF_PAGE_LENGTH - 1)) * self->element_size;
}
