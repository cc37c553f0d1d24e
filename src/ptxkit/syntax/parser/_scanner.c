/* The scanner in C: the twin of plain.py, which is the easier one to read.
 *
 * It finds where plain statements and their operands begin and end, looks each spelling up in the
 * tables of spellings.py, and copies the model that it finds there. It knows no instruction and
 * reports no error: at anything unusual it stops, and the grammar takes over.
 */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>
#include <structmember.h>

/* The bounds keep a line of many statements from being read again for each of them. */
#define LONGEST_OPERANDS 4096
#define LONGEST_DIRECTIVE 400
#define MOST_OPERANDS 32
#define MOST_ITEMS 256
#define LARGEST_CACHE 131072
#define ATTEMPTS 4 /* at finding a free entry, before one is overwritten */

/* On a large module, most of the time goes in waiting for memory. */
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)0)
#endif

/* In the order of the constructor's arguments. */
enum Table { OPERANDS, GUARDS, OPCODES, DIRECTIVES, DATA, TABLES };
enum Slot {
    SOURCE, START, END,    /* of any statement */
    ARGUMENTS, GUARD,      /* of an instruction */
    LABEL, VARIABLES,      /* of a label, and of a declaration */
    NAME, ITEMS,           /* of a name, and of a vector */
    BASE, OFFSET, UNIFIED, /* of an address */
    DIGITS, VALUE,         /* of an integer */
    PREDICATE, NEGATED,    /* of a guard */
    SLOTS
};

/* A spelling met before. A hit makes no string. */
typedef struct {
    uint64_t head, tail;
    PyObject *value;
    uint32_t start;
    uint16_t length;
    uint8_t table, last;
} Entry;

typedef struct {
    PyObject_HEAD
    PyObject *source, *text, *tables[TABLES];
    PyTypeObject *owners[SLOTS]; /* the class that has each slot */
    Py_ssize_t offsets[SLOTS];
    const unsigned char *data; /* one byte for each character */
    unsigned char *narrowed;   /* that, if the text has wider ones; they read as NUL */
    Py_ssize_t size;
    Entry *cache;
    size_t cache_size;
} Scanner;

#define FIELD(self, node, slot) ((PyObject **)((char *)(node) + (self)->offsets[slot]))

/* ---- Characters ---- */

/* The text ends in a NUL, which is part of no plain statement. */
static inline Py_UCS4 at(const Scanner *self, Py_ssize_t i) { return self->data[i]; }

static inline int is_blank(Py_UCS4 c) { return c == ' ' || c == '\t'; }

static inline int is_word(Py_UCS4 c) {
    /* Bit sets: `$` and the digits, then `_` and the letters. */
    static const uint64_t members[4] = {0x03FF001000000000, 0x07FFFFFE87FFFFFE, 0, 0};
    return members[c >> 6] >> (c & 63) & 1;
}

static inline Py_ssize_t skip_blanks(const Scanner *self, Py_ssize_t i) {
    while (is_blank(at(self, i))) i++;
    return i;
}

static inline Py_ssize_t skip_word(const Scanner *self, Py_ssize_t i) {
    if (at(self, i) == '%') i++;
    while (is_word(at(self, i))) i++;
    return i;
}

static inline int at_comment(const Scanner *self, Py_ssize_t i) {
    return at(self, i) == '/' && at(self, i + 1) == '/';
}

static Py_ssize_t skip_line(const Scanner *self, Py_ssize_t i) {
    const unsigned char *end = memchr(self->data + i, '\n', (size_t)(self->size - i));
    return end ? end - self->data : self->size;
}

/* White space and line comments. */
static inline Py_ssize_t skip_trivia(const Scanner *self, Py_ssize_t i) {
    for (;;) {
        Py_UCS4 c = at(self, i);
        if (is_blank(c) || c == '\n' || c == '\r' || c == '\f') i++;
        else if (at_comment(self, i)) i = skip_line(self, i);
        else return i;
    }
}

/* The end of the slice of a statement whose last token ends here; -1 before a block comment. */
static inline Py_ssize_t slice_end(const Scanner *self, Py_ssize_t token_end) {
    Py_ssize_t i = token_end;
    Py_UCS4 c;
    while (c = at(self, i), is_blank(c) || c == '\r' || c == '\f') i++;
    if (c == '/' && !at_comment(self, i)) return -1;
    if (c == '/') i = skip_line(self, i);
    if (i == self->size) return i;
    return at(self, i) == '\n' ? i + 1 : token_end;
}

/* ---- Nodes ----
 * From here on, NULL without an exception means that the statement is not plain. */

static int has_slot(const Scanner *self, PyObject *node, enum Slot slot) {
    return PyObject_TypeCheck(node, self->owners[slot]);
}

/* Steals the reference. */
static inline void set(const Scanner *self, PyObject *node, enum Slot slot, PyObject *value) {
    Py_XSETREF(*FIELD(self, node, slot), value);
}

/* Nodes are immutable and form no cycles, so the collector need never see them. */
static PyObject *new_node(PyTypeObject *type) {
    PyObject *node = type->tp_alloc(type, 0);
    if (node && PyType_IS_GC(type)) PyObject_GC_UnTrack(node);
    return node;
}

/* `slot` is one that the model must have. A node is nothing but its slots. */
static PyObject *copy(const Scanner *self, PyObject *model, enum Slot slot) {
    PyTypeObject *type = Py_TYPE(model);
    if (!has_slot(self, model, slot) || type->tp_dictoffset || type->tp_weaklistoffset) return NULL;
    PyObject *node = new_node(type);
    if (!node) return NULL;
    PyObject **from = (PyObject **)(model + 1), **to = (PyObject **)(node + 1);
    size_t count = ((size_t)type->tp_basicsize - sizeof(PyObject)) / sizeof(PyObject *);
    for (size_t i = 0; i < count; i++) to[i] = Py_XNewRef(from[i]);
    return node;
}

static PyObject *new_tuple(PyObject *const *items, Py_ssize_t count) {
    PyObject *tuple = PyTuple_New(count);
    if (!tuple || !count) return tuple;
    for (Py_ssize_t i = 0; i < count; i++) PyTuple_SET_ITEM(tuple, i, Py_NewRef(items[i]));
    PyObject_GC_UnTrack(tuple);
    return tuple;
}

/* ---- Spellings ---- */

static PyObject *look_up(Scanner *self, enum Table table, Py_ssize_t start, Py_ssize_t end);

/* Most new spellings have one of a few shapes, which are built here to save a call into Python. */

/* A node of the class that has `slot`, with these values from that slot on. */
static PyObject *build(const Scanner *self, enum Slot slot, PyObject *a, PyObject *b, PyObject *c) {
    PyObject *node = new_node(self->owners[slot]), *values[] = {a, b, c};
    for (int i = 0; node && i < 3 && values[i]; i++) {
        set(self, node, (enum Slot)(slot + i), Py_NewRef(values[i]));
    }
    return node;
}

/* The word at `*i`, if it is an operand that has `slot`. Steps over the blanks around it. */
static PyObject *word(Scanner *self, Py_ssize_t *i, enum Slot slot) {
    Py_ssize_t start = skip_blanks(self, *i);
    Py_ssize_t end = skip_word(self, start + (at(self, start) == '-'));
    PyObject *node = look_up(self, OPERANDS, start, end);
    *i = skip_blanks(self, end);
    return node && has_slot(self, node, slot) ? node : NULL;
}

static PyObject *new_address(Scanner *self, Py_ssize_t i, Py_ssize_t last) {
    PyObject *base = word(self, &i, NAME), *offset = Py_None;
    if (base && at(self, i) == '+') {
        i++;
        offset = word(self, &i, VALUE);
    }
    return base && offset && i == last ? build(self, BASE, base, offset, Py_False) : NULL;
}

static PyObject *new_vector(Scanner *self, Py_ssize_t i, Py_ssize_t last) {
    PyObject *items[MOST_ITEMS];
    Py_ssize_t count = 0;
    do {
        if (count == MOST_ITEMS || !(items[count++] = word(self, &i, NAME))) return NULL;
    } while (at(self, i++) == ',');
    PyObject *tuple = i - 1 == last ? new_tuple(items, count) : NULL;
    PyObject *node = tuple ? build(self, ITEMS, tuple, NULL, NULL) : NULL;
    Py_XDECREF(tuple);
    return node;
}

static PyObject *new_decimal(const Scanner *self, PyObject *text, Py_ssize_t i, Py_ssize_t end) {
    long long number = 0, sign = at(self, i) == '-' ? -1 : 1;
    if (sign < 0) i++;
    if (i == end || end - i > 18 || at(self, i) == '0') return NULL;
    for (; i < end; i++) {
        if (at(self, i) - '0' >= 10) return NULL;
        number = number * 10 + (at(self, i) - '0');
    }
    PyObject *value = PyLong_FromLongLong(sign * number);
    PyObject *node = value ? build(self, DIGITS, text, value, NULL) : NULL;
    Py_XDECREF(value);
    return node;
}

static PyObject *new_operand(Scanner *self, PyObject *text, Py_ssize_t start, Py_ssize_t end) {
    Py_UCS4 first = at(self, start), last = at(self, end - 1);
    if (first == '[' && last == ']') return new_address(self, start + 1, end - 1);
    if (first == '{' && last == '}') return new_vector(self, start + 1, end - 1);
    if (first != '%' && first != '$') return new_decimal(self, text, start, end);
    /* No reserved word begins like this. */
    int is_name = end - start > 1 && skip_word(self, start) == end;
    return is_name ? build(self, NAME, text, NULL, NULL) : NULL;
}

static PyObject *new_guard(Scanner *self, Py_ssize_t start) {
    int negated = at(self, start + 1) == '!';
    Py_ssize_t i = start + 1 + negated;
    /* `@progbits` is a token of its own. */
    PyObject *name = at(self, i) == '%' ? word(self, &i, NAME) : NULL;
    return name ? build(self, PREDICATE, name, negated ? Py_True : Py_False, NULL) : NULL;
}

/* A new reference. */
static PyObject *ask_table(Scanner *self, enum Table table, Py_ssize_t start, Py_ssize_t end) {
    PyObject *key = PyUnicode_Substring(self->text, start, end), *entries = self->tables[table];
    if (!key) return NULL;
    PyObject *value = Py_XNewRef(PyDict_GetItemWithError(entries, key));
    if (!value && !PyErr_Occurred()) {
        if (table == OPERANDS) value = new_operand(self, key, start, end);
        if (table == GUARDS) value = new_guard(self, start);
        if (value && PyDict_SetItem(entries, key, value)) Py_CLEAR(value);
    }
    if (!value && !PyErr_Occurred()) value = PyObject_GetItem(entries, key);
    Py_DECREF(key);
    if (!value && PyErr_ExceptionMatches(PyExc_KeyError)) PyErr_Clear();
    return value;
}

static inline int is_same(const Scanner *self, const Entry *a, const Entry *b) {
    return a->head == b->head && a->tail == b->tail && a->last == b->last &&
           a->length == b->length && a->table == b->table &&
           (a->length <= 17 || !memcmp(self->data + a->start, self->data + b->start, a->length));
}

/* The first and last eight bytes tell most spellings apart. */
static inline Entry spelling(const Scanner *self, enum Table table, Py_ssize_t start, Py_ssize_t end) {
    Entry key = {0, 0, NULL, (uint32_t)start, 0, (uint8_t)table, 0};
    if (end == start || end - start > LONGEST_OPERANDS) return key;
    key.length = (uint16_t)(end - start);
    key.last = (uint8_t)at(self, end - 1);
    if (key.length > 8) {
        memcpy(&key.head, self->data + start, 8);
        memcpy(&key.tail, self->data + end - 9, 8);
    } else {
        for (Py_ssize_t i = start; i < end - 1; i++) key.head = key.head << 8 | at(self, i);
    }
    return key;
}

/* The last byte is only added, so that registers numbered in a row are neighbours in memory. */
static inline Entry *entry_for(const Scanner *self, const Entry *key, unsigned attempt) {
    uint64_t hash = (key->head + (key->tail ^ key->tail >> 29) * 31) * 0x9E3779B97F4A7C15;
    return &self->cache[((hash >> 40) + key->last + attempt * 10) & (self->cache_size - 1)];
}

/* A borrowed reference: the table keeps its own for as long as the scanner lives. */
static inline PyObject *find(Scanner *self, const Entry *key) {
    if (!key->length) return NULL;
    Entry *entry = NULL;
    for (unsigned attempt = 0; attempt < ATTEMPTS; attempt++) {
        entry = entry_for(self, key, attempt);
        if (!entry->value) break;
        if (is_same(self, entry, key)) return entry->value;
    }
    Py_ssize_t start = key->start;
    PyObject *value = ask_table(self, (enum Table)key->table, start, start + key->length);
    if (!value) return NULL;
    *entry = *key;
    entry->value = value;
    Py_DECREF(value);
    return entry->value;
}

static PyObject *look_up(Scanner *self, enum Table table, Py_ssize_t start, Py_ssize_t end) {
    Entry key = spelling(self, table, start, end);
    return find(self, &key);
}

/* ---- Statements ----
 * Each function starts at `*i`, on a token, and leaves it after the statement's last. */

static PyObject *operands(Scanner *self, Py_ssize_t *i) {
    Entry keys[MOST_OPERANDS];
    PyObject *items[MOST_OPERANDS];
    Py_ssize_t count = 0, next = skip_blanks(self, *i), limit = next + LONGEST_OPERANDS;
    Py_UCS4 c = at(self, next);
    if (c != ';' && next == *i) return NULL;
    if (c == ';') next++;
    while (c != ';') {
        Py_ssize_t start = skip_blanks(self, next), end;
        int depth = 0;
        for (end = start; c = at(self, end), c != ';' && (c != ',' || depth); end++) {
            if (end > limit) return NULL;
            if (is_word(c)) continue;
            if (c == '[' || c == '{') depth++;
            else if (c == ']' || c == '}') depth--;
            else if (c == '\n' || c == '/' || c == '(' || c == '#' || c == ':' || !c) return NULL;
        }
        next = end + 1;
        while (end > start && is_blank(at(self, end - 1))) end--;
        if (count == MOST_OPERANDS) return NULL;
        keys[count] = spelling(self, OPERANDS, start, end);
        PREFETCH(entry_for(self, &keys[count], 0));
        count++;
    }
    for (Py_ssize_t n = 0; n < count; n++) {
        if (!(items[n] = find(self, &keys[n]))) return NULL;
        PREFETCH(items[n]);
    }
    *i = next;
    return new_tuple(items, count);
}

static PyObject *instruction(Scanner *self, Py_ssize_t *i) {
    PyObject *guard = Py_None;
    Py_ssize_t start = *i, end;
    if (at(self, start) == '@') {
        end = skip_word(self, start + 1 + (at(self, start + 1) == '!'));
        if (!(guard = look_up(self, GUARDS, start, end))) return NULL;
        start = skip_blanks(self, end);
    }
    Py_UCS4 c;
    for (end = start; c = at(self, end), is_word(c) || c == '.' || c == ':';) {
        if (c == ':' && at(self, ++end) != ':') return NULL;
        end++;
    }
    PyObject *model = look_up(self, OPCODES, start, end);
    PyObject *arguments = model ? operands(self, &end) : NULL;
    if (!arguments) return NULL;
    PyObject *node = copy(self, model, ARGUMENTS);
    if (!node) {
        Py_DECREF(arguments);
        return NULL;
    }
    set(self, node, ARGUMENTS, arguments);
    set(self, node, GUARD, Py_NewRef(guard));
    *i = end;
    return node;
}

static PyObject *label(Scanner *self, Py_ssize_t *i, Py_ssize_t colon) {
    /* It may yet be the name of a `.callprototype`, `.calltargets` or `.branchtargets`. */
    Py_ssize_t next = skip_trivia(self, colon + 1);
    Py_UCS4 c = at(self, next), second = c ? at(self, next + 1) : 0;
    if (c == '/' || c == '#' || c == ':') return NULL;
    if (c == '.' && (second == 'c' || (second == 'b' && at(self, next + 2) == 'r'))) return NULL;
    PyObject *name = look_up(self, OPERANDS, *i, colon);
    if (!name || !has_slot(self, name, NAME)) return NULL;
    PyObject *node = build(self, LABEL, *FIELD(self, name, NAME), NULL, NULL);
    *i = colon + 1;
    return node;
}

static int shift(const Scanner *self, PyObject *node, enum Slot slot, Py_ssize_t distance) {
    Py_ssize_t offset = PyLong_AsSsize_t(*FIELD(self, node, slot));
    PyObject *moved = offset < 0 ? NULL : PyLong_FromSsize_t(offset + distance);
    if (moved) set(self, node, slot, moved);
    return moved != NULL;
}

/* The variables of a model, moved to where the declaration stands. */
static PyObject *variables(const Scanner *self, PyObject *models, Py_ssize_t start) {
    Py_ssize_t count = PyTuple_Size(models);
    PyObject *tuple = count < 0 ? NULL : PyTuple_New(count);
    for (Py_ssize_t i = 0; tuple && i < count; i++) {
        PyObject *node = copy(self, PyTuple_GET_ITEM(models, i), SOURCE);
        PyTuple_SET_ITEM(tuple, i, node);
        if (node && shift(self, node, START, start) && shift(self, node, END, start)) {
            set(self, node, SOURCE, Py_NewRef(self->source));
        } else {
            Py_CLEAR(tuple);
        }
    }
    return tuple;
}

static PyObject *directive(Scanner *self, Py_ssize_t *i, enum Table table) {
    Py_ssize_t start = *i, end;
    Py_UCS4 c;
    for (end = start; c = at(self, end), c != ';' && c != '\n' && !at_comment(self, end); end++) {
        if (c == '/' || c == '#' || c == '{' || c == '}' || c == '=' || !c) return NULL;
        if (end - start > LONGEST_DIRECTIVE) return NULL;
    }
    if (c == ';') {
        end++;
    } else { /* a later line may continue it */
        c = at(self, skip_trivia(self, end));
        if (c == ',' || c == '+' || c == '-' || c == '#' || c == '/') return NULL;
    }
    PyObject *model = look_up(self, table, start, end);
    PyObject *node = model ? copy(self, model, SOURCE) : NULL;
    if (node && has_slot(self, node, VARIABLES)) {
        PyObject *moved = variables(self, *FIELD(self, node, VARIABLES), start);
        if (moved) set(self, node, VARIABLES, moved);
        else Py_CLEAR(node);
    }
    *i = end;
    return node;
}

static PyObject *statement(Scanner *self, Py_ssize_t *i, int in_section) {
    Py_UCS4 c = at(self, *i);
    if (c == '.') return directive(self, i, in_section ? DATA : DIRECTIVES);
    Py_ssize_t end = skip_word(self, *i);
    if (end > *i && at(self, end) == ':') return label(self, i, end);
    return !in_section && (c == '@' || c - 'a' < 26) ? instruction(self, i) : NULL;
}

/* ---- The class ---- */

static PyObject *scan(PyObject *object, PyObject *args) {
    Scanner *self = (Scanner *)object;
    PyObject *body;
    Py_ssize_t position;
    int in_section;
    if (!PyArg_ParseTuple(args, "O!np", &PyList_Type, &body, &position, &in_section)) return NULL;
    if (position < 0 || position > self->size) return PyErr_Format(PyExc_IndexError, "bad offset");
    PyObject *offset = PyLong_FromSsize_t(position);
    while (offset) {
        position = skip_trivia(self, position);
        PyObject *node = statement(self, &position, in_section), *next = NULL;
        if (node && (position = slice_end(self, position)) >= 0) {
            next = PyLong_FromSsize_t(position);
        }
        if (!next) {
            Py_XDECREF(node);
            break;
        }
        set(self, node, SOURCE, Py_NewRef(self->source));
        set(self, node, START, offset);
        set(self, node, END, Py_NewRef(next));
        offset = next;
        int failed = PyList_Append(body, node);
        Py_DECREF(node);
        if (failed) break;
    }
    if (PyErr_Occurred()) Py_CLEAR(offset);
    return offset;
}

/* `place` is a class and the descriptor of one of its slots. */
static int take_slot(Scanner *self, enum Slot slot, PyObject *place) {
    PyTypeObject *owner;
    PyMemberDescrObject *descriptor;
    if (!PyArg_ParseTuple(place, "O!O!", &PyType_Type, &owner, &PyMemberDescr_Type, &descriptor)) {
        return 0;
    }
    if (descriptor->d_member->type != T_OBJECT_EX ||
        !PyType_IsSubtype(owner, PyDescr_TYPE(descriptor))) {
        PyErr_SetString(PyExc_TypeError, "expected a class and one of its slots");
        return 0;
    }
    self->owners[slot] = (PyTypeObject *)Py_NewRef((PyObject *)owner);
    self->offsets[slot] = descriptor->d_member->offset;
    return 1;
}

static int take_text(Scanner *self) {
    const void *data = PyUnicode_DATA(self->text);
    int kind = (int)PyUnicode_KIND(self->text);
    if (kind != PyUnicode_1BYTE_KIND) {
        unsigned char *bytes = self->narrowed = PyMem_Malloc((size_t)self->size + 1);
        for (Py_ssize_t i = 0, size = self->size; bytes && i <= size; i++) {
            Py_UCS4 c = PyUnicode_READ(kind, data, i);
            bytes[i] = (unsigned char)(c < 128 ? c : 0);
        }
        data = bytes;
    }
    self->data = data;
    return data != NULL;
}

static PyObject *scanner_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    PyObject *source, *text, *tables, *slots;
    (void)keywords;
    if (!PyArg_ParseTuple(args, "OUO!O!", &source, &text, &PyTuple_Type, &tables, &PyTuple_Type,
                          &slots)) {
        return NULL;
    }
    if (PyTuple_GET_SIZE(tables) != TABLES || PyTuple_GET_SIZE(slots) != SLOTS) {
        return PyErr_Format(PyExc_TypeError, "expected %d tables and %d slots", TABLES, SLOTS);
    }
    if (PyUnicode_GET_LENGTH(text) > INT32_MAX) return PyErr_NoMemory();
    Scanner *self = (Scanner *)type->tp_alloc(type, 0);
    if (!self) return NULL;
    self->source = Py_NewRef(source);
    self->text = Py_NewRef(text);
    self->size = PyUnicode_GET_LENGTH(text);
    for (int i = 0; i < TABLES; i++) self->tables[i] = Py_NewRef(PyTuple_GET_ITEM(tables, i));
    self->cache_size = 16;
    while (self->cache_size < LARGEST_CACHE && self->cache_size < (size_t)self->size / 32) {
        self->cache_size *= 2;
    }
    self->cache = (Entry *)PyMem_Calloc(self->cache_size, sizeof(Entry));
    int ready = self->cache && take_text(self);
    if (!ready) PyErr_NoMemory();
    for (int i = 0; ready && i < SLOTS; i++) {
        ready = take_slot(self, (enum Slot)i, PyTuple_GET_ITEM(slots, i));
    }
    /* A dict with only strings for keys stores no hashes, and visits a key at every collision. */
    if (!ready || PyDict_SetItem(self->tables[OPERANDS], Py_None, Py_None)) Py_CLEAR(self);
    return (PyObject *)self;
}

static void scanner_free(PyObject *object) {
    Scanner *self = (Scanner *)object;
    PyTypeObject *type = Py_TYPE(object);
    PyMem_Free(self->cache);
    PyMem_Free(self->narrowed);
    Py_XDECREF(self->source);
    Py_XDECREF(self->text);
    for (int i = 0; i < TABLES; i++) Py_XDECREF(self->tables[i]);
    for (int i = 0; i < SLOTS; i++) Py_XDECREF(self->owners[i]);
    type->tp_free(object);
    Py_DECREF(type);
}

static PyMethodDef methods[] = {
    {"scan", scan, METH_VARARGS, "Add the plain statements at an offset to a body."},
    {NULL, NULL, 0, NULL},
};

static PyType_Slot type_slots[] = {
    {Py_tp_new, (void *)scanner_new},
    {Py_tp_dealloc, (void *)scanner_free},
    {Py_tp_methods, methods},
    {0, NULL},
};

static PyType_Spec spec = {
    "ptxkit.syntax.parser._scanner.Scanner", sizeof(Scanner), 0, Py_TPFLAGS_DEFAULT, type_slots,
};

static int add_class(PyObject *module) {
    PyObject *type = PyType_FromSpec(&spec);
    int result = PyModule_AddObjectRef(module, "Scanner", type);
    Py_XDECREF(type);
    return result;
}

static PyModuleDef_Slot module_slots[] = {{Py_mod_exec, (void *)add_class}, {0, NULL}};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, "_scanner", NULL, 0, NULL, module_slots, NULL, NULL, NULL,
};

PyMODINIT_FUNC PyInit__scanner(void) { return PyModuleDef_Init(&definition); }
