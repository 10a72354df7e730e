#include "observer.h"

const Observer *observer;
