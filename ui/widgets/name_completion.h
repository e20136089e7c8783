#pragma once

#include "core/formula/syntax/name_guide.h"

#include <QString>

#include <span>

class QLineEdit;

namespace grundyscope {

/// Lists under `field` the names that begin with the word at its cursor. A click takes one, and so do Enter and Tab
/// once the arrow keys have marked it; until then all keys work as ever. While the field has the keyboard, its ƒ
/// button and Ctrl+Space list all the names, under `hint`. The names must outlive the field.
void completeNames(QLineEdit& field, std::span<const formulas::NameEntry> names, const QString& hint);

} // namespace grundyscope
