#pragma once

#include "core/base/notice.h"
#include "core/study/series_choice.h"
#include "core/study/study.h"

#include <QObject>

namespace grundyscope {

/// What one part of a window tells the others, where the study does not change. The parts know nothing of each other.
class Messages : public QObject {
    Q_OBJECT

signals:
    void status(const QString& text);                  ///< A line for the status bar.
    void noticed(const grundyscope::Notices& notices); ///< About a file that was just read, for the notice bar.
    void slid();                                       ///< The last edit was a step of a parameter's slider.
    void letGo();                                      ///< Of a handle in the lane, so the axes may fit the dots again.
    void tabWanted(grundyscope::Tab tab);              ///< Bring it to the front.
    void comparisonWanted(grundyscope::SeriesChoice choice); ///< Ask for a file, and compare this series with it.
    void cellsEdited(grundyscope::HeapRange heaps);          ///< In the table. The plots bring them into view.
    void heapDrawn(grundyscope::Heap heap);                  ///< In the lane. The table brings it into view.
    void conjecturesOffered(const std::vector<std::string>& texts); ///< For the user to change and test.
    void lineExportWanted(std::size_t index);
    void buildOffered();      ///< This is the program's first start.
    void peeledTermsWanted(); ///< Show the peel as numbers.
    void peelWanted();        ///< Play one peel from the start.
    void scaleWanted();       ///< Frame the copies, and zoom through them.
};

} // namespace grundyscope
