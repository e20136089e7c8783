#include "ui/window/study_files.h"

namespace grundyscope {

StudyFiles::StudyFiles(Document&, QMainWindow&) {}

} // namespace grundyscope
