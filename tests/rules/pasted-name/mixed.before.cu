#define CALL(name) cuda##name(0) // manual: pasted-name
#define JOIN(a, b) a##b
void run() {
  CALL(Free);
  CALL(IpcCloseMemHandle);
  JOIN(cuda, Free)(0);
}
