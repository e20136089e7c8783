#pragma once

#include <QString>

namespace grundyscope {

class Document;

/// The line under the table: "1 edit changes 14 values of g, from n = 10".
QString editSummary(const Document& document);

} // namespace grundyscope
