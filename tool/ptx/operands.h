// Reads an instruction's operands as they are written, and then fits them to a form.
#pragma once

#include "ptx/opcode.h"
#include "ptx/reader.h"

typedef enum { LITERAL_NONE, LITERAL_INTEGER, LITERAL_SINGLE, LITERAL_DOUBLE } LiteralKind;

typedef struct {
  PtxValue value; // PTX_NOTHING for `_`.
  LiteralKind literal;
  bool is_predicate;
  bool is_computed; // It is a step's result, and so cannot be assigned to.
} Element;

typedef enum { OPERAND_SINGLE, OPERAND_PAIR, OPERAND_VECTOR, OPERAND_ADDRESS } OperandKind;

enum { MOST_ELEMENTS = 8, MOST_OPERANDS = 6 };

typedef struct {
  OperandKind kind;
  guint count;
  Element elements[MOST_ELEMENTS];
} Operand;

typedef struct {
  guint count;
  Operand items[MOST_OPERANDS];
} Operands;

bool element_read(PtxReader *reader, Element *element);
// Stops before the semicolon.
bool operands_read(PtxReader *reader, Operands *operands);
// Gives the opcode's step its outputs and inputs. Returns false if they are not the form's.
bool operands_fit(const Operands *operands, const PtxForm *form, PtxOpcode *opcode);
