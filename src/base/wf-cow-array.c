#include "base/wf-cow-array.h"

#include <string.h>

/* Plain atomics rather than gatomicrefcount, whose calls show in the time of a load. */
static inline gboolean
is_shared (const int *references)
{
  return g_atomic_int_get (references) != 1;
}

static WfCowChunk *
page_new (const WfCowArray *self)
{
  WfCowChunk *page = g_malloc (sizeof (WfCowChunk) + WF_PAGE_LENGTH * self->element_size);

  page->references = 1;
  return page;
}

static void
page_unref (WfCowChunk *page)
{
  if (g_atomic_int_dec_and_test (&page->references))
    g_free (page);
}

static WfCowDirectory *
book_new (void)
{
  WfCowDirectory *book = g_new0 (WfCowDirectory, 1);

  book->references = 1;
  return book;
}

static void
book_unref (WfCowDirectory *book)
{
  if (!g_atomic_int_dec_and_test (&book->references))
    return;
  for (guint i = 0; i < WF_BOOK_LENGTH && book->pages[i] != NULL; i++)
    page_unref (book->pages[i]);
  g_free (book);
}

static guint
count_books (guint n_pages)
{
  return (n_pages + WF_BOOK_LENGTH - 1) >> WF_BOOK_BITS;
}

/* Where the page is listed, in a book that no copy shares. */
static inline WfCowChunk **
edit_listing (WfCowArray *self, guint page)
{
  WfCowDirectory **book = &self->books[page >> WF_BOOK_BITS];

  if (is_shared (&(*book)->references)) {
    WfCowDirectory *own = book_new ();

    for (guint i = 0; i < WF_BOOK_LENGTH && (*book)->pages[i] != NULL; i++) {
      own->pages[i] = (*book)->pages[i];
      g_atomic_int_inc (&own->pages[i]->references);
    }
    book_unref (*book);
    *book = own;
  }
  return &(*book)->pages[page & (WF_BOOK_LENGTH - 1)];
}

void
wf_cow_array_init (WfCowArray *self, gsize element_size)
{
  *self = (WfCowArray){ .element_size = element_size };
}

void
wf_cow_array_init_copy (WfCowArray *self, const WfCowArray *other)
{
  *self = *other;
  self->books = g_memdup2 (other->books, count_books (other->n_pages) * sizeof (WfCowDirectory *));
  for (guint i = 0; i < count_books (self->n_pages); i++)
    g_atomic_int_inc (&self->books[i]->references);
}

void
wf_cow_array_clear (WfCowArray *self)
{
  for (guint i = 0; i < count_books (self->n_pages); i++)
    book_unref (self->books[i]);
  g_free (self->books);
  wf_cow_array_init (self, self->element_size);
}

void
wf_cow_array_grow (WfCowArray *self, guint length)
{
  const guint n_pages = (length + WF_PAGE_LENGTH - 1) >> WF_PAGE_BITS;

  self->length = MAX (self->length, length);
  if (n_pages <= self->n_pages)
    return;

  /* The new pages are all this one until they are written. */
  WfCowChunk *blank = page_new (self);

  memset (blank->bytes, 0xff, WF_PAGE_LENGTH * self->element_size);
  self->books = g_renew (WfCowDirectory *, self->books, count_books (n_pages));
  for (guint i = count_books (self->n_pages); i < count_books (n_pages); i++)
    self->books[i] = book_new ();
  for (; self->n_pages < n_pages; self->n_pages++) {
    g_atomic_int_inc (&blank->references);
    *edit_listing (self, self->n_pages) = blank;
  }
  page_unref (blank);
}

void *
wf_cow_array_edit (WfCowArray *self, guint index)
{
  WfCowChunk **page = edit_listing (self, index >> WF_PAGE_BITS);

  if (is_shared (&(*page)->references)) {
    WfCowChunk *own = page_new (self);

    memcpy (own->bytes, (*page)->bytes, WF_PAGE_LENGTH * self->element_size);
    page_unref (*page);
    *page = own;
  }
  return (*page)->bytes + (index & (WF_PAGE_LENGTH - 1)) * self->element_size;
}
