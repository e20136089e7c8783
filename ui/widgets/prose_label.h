#pragma once

class QLabel;
class QString;

namespace grundyscope {

/// Names `label`, and makes it plain, wrapped text that can be selected. Returns it.
QLabel* asProseLabel(QLabel* label, const QString& name);

} // namespace grundyscope
