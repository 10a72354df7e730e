// Classifies the names that no parse resolved: in inactive branches, unexpanded macros and code
// with errors. Such a name is a vendor's if a policy knows it and the project does not declare it.
#pragma once

#include "scan/classify/name_chain.h"

void classify_unresolved(const Classifier *classifier, Chain chain);
