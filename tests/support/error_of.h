#pragma once

#include "core/base/input_error.h"

/// The message of the InputError that `action` throws, or "no error".
template <class Action> std::string errorOf(Action action)
{
    try {
        action();
    } catch (const grundyscope::InputError& error) {
        return error.what();
    }
    return "no error";
}
