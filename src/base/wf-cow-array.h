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
} WfPage;

/* Pages are shared in turn by the book, so that a copy need not count a reference to each. */
typedef struct {
  int references;
  WfPage *pages[WF_BOOK_LENGTH]; /* NULL past the last. */
} WfBook;

typedef struct {
  WfBook **books;
  guint n_pages;
  guint length;
  gsize element_size;
} WfPages;

void wf_pages_init (WfPages *self, gsize element_size);
void wf_pages_init_copy (WfPages *self, const WfPages *other);
void wf_pages_clear (WfPages *self);

/* Never shrinks. */
void wf_pages_grow (WfPages *self, guint length);

/* The element, for writing. Pointers from wf_pages_get() into the same page may be stale afterwards. */
void *wf_pages_edit (WfPages *self, guint index);

static inline const void *
wf_pages_get (const WfPages *self, guint index)
{
  const guint page = index >> WF_PAGE_BITS;

  return self->books[page >> WF_BOOK_BITS]->pages[page & (WF_BOOK_LENGTH - 1)]->bytes +
         (index & (WF_PAGE_LENGTH - 1)) * self->element_size;
}
