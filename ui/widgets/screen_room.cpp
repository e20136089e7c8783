#include "ui/widgets/screen_room.h"

#include "ui/theme/text_size.h"

#include <QScreen>
#include <QScrollArea>

namespace grundyscope {

QSize roomForDialog(const QWidget& dialog)
{
    return dialog.screen()->availableSize() - QSize(20, 40);
}

void resizeWithinScreen(QWidget& dialog, QSize usual)
{
    dialog.resize(scaledWithText(usual).boundedTo(roomForDialog(dialog)));
}

void scrollAsColumn(QScrollArea& area)
{
    area.setFrameShape(QFrame::NoFrame);
    area.setWidgetResizable(true);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QScrollArea* scrollingIfCramped(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

} // namespace grundyscope
