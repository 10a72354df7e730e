/* <cub/cub.cuh> brings these along, and programs rely on it. */
#ifndef ACC_NEUTRAL_COLLECTIVES_H
#define ACC_NEUTRAL_COLLECTIVES_H

#include <array>
#include <atomic>
#include <chrono>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <tuple>

#endif
