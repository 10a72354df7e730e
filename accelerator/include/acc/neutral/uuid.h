/* The one structure that <acc/runtime.h> and <acc/driver.h> share. */
#ifndef ACC_NEUTRAL_UUID_H
#define ACC_NEUTRAL_UUID_H

struct accUUID {
  char bytes[16];
};

#endif
