#include "ptx/operands.h"

#include <acc/cpu/compiled/ptx/codes.h>
#include <errno.h>
#include <string.h>

#define NAME(name) "%" #name,
#define WIDTH(name, width) width,
static const char *const special_names[] = {ACC_PTX_SPECIAL_REGISTERS_(NAME)};
static const guint type_widths[] = {ACC_PTX_TYPES_(WIDTH)};

typedef union {
  float real;
  guint32 bits;
} Single;

typedef union {
  double real;
  guint64 bits;
} Double;

static PtxValue constant(guint64 bits) { return (PtxValue){PTX_CONSTANT, bits}; }

// ---- Reading ----

static bool parse_number(const char *word, Element *element) {
  int prefix = *word == '0' ? g_ascii_tolower(word[1]) : 0;
  guint64 bits = 0;
  char *end = NULL;
  errno = 0;
  if (prefix == 'f' || prefix == 'd') {
    element->literal = prefix == 'f' ? LITERAL_SINGLE : LITERAL_DOUBLE;
    if (strlen(word + 2) != (prefix == 'f' ? 8 : 16)) return false;
    bits = g_ascii_strtoull(word + 2, &end, 16);
  } else if (prefix != 'x' && strpbrk(word, ".eE")) {
    element->literal = LITERAL_DOUBLE;
    bits = (Double){.real = g_ascii_strtod(word, &end)}.bits;
  } else {
    element->literal = LITERAL_INTEGER;
    bits = prefix == 'b' ? g_ascii_strtoull(word + 2, &end, 2) : g_ascii_strtoull(word, &end, 0);
    end += *end == 'U';
  }
  element->value = constant(bits);
  return !*end && !errno;
}

static bool read_special_register(PtxReader *reader, const char *word, Element *element) {
  for (guint code = 0; code < G_N_ELEMENTS(special_names); code++) {
    if (!g_str_has_prefix(word, special_names[code])) continue;
    const char *rest = word + strlen(special_names[code]);
    bool has_component = rest[0] == '.' && rest[1] >= 'x' && rest[1] <= 'z' && !rest[2];
    bool is_vector = code <= accPtx_nctaid; // %tid, %ntid, %ctaid and %nctaid.
    if (is_vector ? !has_component : *rest != '\0') continue;
    element->value = reader_compute(reader, "special", accPtx_u64, constant(code),
                                    constant(has_component ? rest[1] - 'x' : 0));
    element->is_computed = true;
    return true;
  }
  return reader_fail(reader, "the special register %s is not known", word);
}

static bool read_unsigned_element(PtxReader *reader, Element *element) {
  g_autofree char *word = reader_word(reader);
  if (!word) return reader_fail_here(reader);
  if (g_str_equal(word, "_")) return true;
  if (g_ascii_isdigit(*word) || g_str_equal(word, "WARP_SZ"))
    return parse_number(*word == 'W' ? "32" : word, element) ||
           reader_fail(reader, "the number %s cannot be read", word);
  if (*word == '%' && g_ascii_isdigit(word[1])) {
    element->value.kind = PTX_REGISTER;
    return (g_ascii_string_to_unsigned(word + 1, 10, 0, G_MAXUINT, &element->value.number, NULL) &&
            element->value.number < reader->operand_count) ||
           reader_fail(reader, "the operand %s is not known", word);
  }
  guint index;
  const PtxDeclaration *declared = reader_find(reader, word, &index);
  if (declared) {
    *element = (Element){.value = {PTX_REGISTER, index}, .is_predicate = declared->is_predicate};
    return true;
  }
  if (*word == '%') return read_special_register(reader, word, element);
  return reader_fail(reader, "the register %s is not declared in this statement", word);
}

bool element_read(PtxReader *reader, Element *element) {
  *element = (Element){0};
  bool is_inverted = reader_take(reader, '!'), is_negative = reader_take(reader, '-');
  if (!read_unsigned_element(reader, element)) return false;
  if ((is_inverted && !element->is_predicate) || (is_negative && !element->literal))
    return reader_fail(reader, "an operand's sign cannot be read");
  if (is_inverted) {
    element->value = reader_compute(reader, "not", accPtx_pred, element->value, constant(0));
    element->is_computed = true;
  }
  guint64 *bits = &element->value.number;
  if (is_negative && element->literal == LITERAL_INTEGER) *bits = -*bits;
  if (is_negative && element->literal == LITERAL_SINGLE) *bits ^= 1ULL << 31;
  if (is_negative && element->literal == LITERAL_DOUBLE) *bits ^= 1ULL << 63;
  return true;
}

static bool is_integer(const Element *element) {
  return element->value.kind != PTX_NOTHING && !element->is_predicate &&
         element->literal <= LITERAL_INTEGER;
}

static bool read_address(PtxReader *reader, Element *address) {
  if (!element_read(reader, address)) return false;
  while (reader_take(reader, '+') || reader_peek(reader) == '-') {
    Element offset;
    if (!element_read(reader, &offset)) return false;
    if (!is_integer(address) || !is_integer(&offset)) return reader_fail_here(reader);
    address->value = reader_compute(reader, "add", accPtx_u64, address->value, offset.value);
  }
  return reader_expect(reader, ']');
}

static bool read_operand(PtxReader *reader, Operand *operand) {
  *operand = (Operand){.count = 1};
  if (reader_take(reader, '[')) {
    operand->kind = OPERAND_ADDRESS;
    return read_address(reader, operand->elements);
  }
  if (reader_take(reader, '{')) operand->kind = OPERAND_VECTOR;
  if (!element_read(reader, operand->elements)) return false;
  if (operand->kind == OPERAND_SINGLE) {
    if (!reader_take(reader, '|')) return true;
    operand->kind = OPERAND_PAIR;
    return element_read(reader, &operand->elements[operand->count++]);
  }
  while (operand->count < MOST_ELEMENTS && reader_take(reader, ','))
    if (!element_read(reader, &operand->elements[operand->count++])) return false;
  return reader_expect(reader, '}');
}

bool operands_read(PtxReader *reader, Operands *operands) {
  operands->count = 0;
  if (reader_peek(reader) == ';') return true;
  do
    if (!read_operand(reader, &operands->items[operands->count++])) return false;
  while (operands->count < MOST_OPERANDS && reader_take(reader, ','));
  return true;
}

// ---- Fitting ----

// Gives a floating-point literal the precision of `type`. Returns false if the literal cannot have
// that type.
static bool convert_literal(const Element *element, accPtxType type, PtxValue *value) {
  bool is_real = type >= accPtx_f16;
  if (element->literal == LITERAL_INTEGER) return !is_real || value->number == 0;
  if (type == accPtx_f16x2 || type == accPtx_bf16x2 || type_widths[type] < 32) return false;
  if (element->literal == LITERAL_SINGLE && type_widths[type] == 64)
    value->number = (Double){.real = (Single){.bits = (guint32)value->number}.real}.bits;
  if (element->literal == LITERAL_DOUBLE && type_widths[type] == 32)
    value->number = (Single){.real = (float)(Double){.bits = value->number}.real}.bits;
  return true;
}

// The type of a source operand, from its letter in PtxForm.operands.
static accPtxType type_of_source(const PtxStep *step, char letter) {
  const char *typed_letters = "xyzw", *found = strchr(typed_letters, letter);
  if (found) return (accPtxType)(step->types >> 8 * (found - typed_letters) & 0xff);
  return letter == 'p' ? accPtx_pred : accPtx_u32;
}

static bool add_element(PtxStep *step, char letter, const Element *element) {
  PtxValue value = element->value;
  if (letter == 'd' || letter == 'q') {
    step->outputs[step->output_count++] = value;
    return !element->literal && !element->is_computed;
  }
  accPtxType type = type_of_source(step, letter);
  if (element->literal && !convert_literal(element, type, &value)) return false;
  step->inputs[step->input_count++] = value;
  if (element->literal) return letter != 'p' || step->types != 0;
  return value.kind != PTX_NOTHING && element->is_predicate == (type == accPtx_pred);
}

static bool has_shape(const Operand *operand, const char *shape, guint vector_length) {
  if (*shape == 'm') return operand->kind == OPERAND_ADDRESS;
  if (*shape == 'q' && operand->kind == OPERAND_PAIR) return true;
  guint length = shape[1] == 'v' ? vector_length : g_ascii_isdigit(shape[1]) ? shape[1] - '0' : 1;
  return (operand->kind == OPERAND_SINGLE || operand->kind == OPERAND_VECTOR) &&
         operand->count == length;
}

bool operands_fit(const Operands *operands, const PtxForm *form, PtxOpcode *opcode) {
  if (opcode->has_policy && operands->count == 0) return false;
  g_auto(GStrv) shapes = g_strsplit(form->operands, " ", -1);
  guint count = operands->count - opcode->has_policy;
  PtxStep *step = &opcode->step;
  for (guint i = 0; i < count; i++) {
    const Operand *operand = &operands->items[i];
    if (!shapes[i] || !has_shape(operand, shapes[i], opcode->vector_length)) return false;
    for (guint j = 0; j < operand->count; j++)
      if (!add_element(step, *shapes[i], &operand->elements[j])) return false;
  }
  if (opcode->reads_carry) step->inputs[step->input_count++].kind = PTX_CARRY;
  if (opcode->writes_carry) step->outputs[step->output_count++].kind = PTX_CARRY;
  return !shapes[count] || shapes[count][1] == '?';
}
