#pragma once

class QMainWindow;

namespace grundyscope {

class Document;
class StudyFiles;
class Workspace;

/// Fills the menu bar, and the toolbar at its right end. A panel's action goes to the menu
/// that its "menu" property names: "File", "Edit" or "View".
void addMenus(QMainWindow& window, Document& document, const Workspace& workspace, const StudyFiles& files);

} // namespace grundyscope
