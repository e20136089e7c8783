#include "ui/window/help/manual_browser.h"

#include "ui/theme/text_size.h"

#include <QEvent>
#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace grundyscope {
namespace {

constexpr int pageMargin = 22;

/// "Huge heaps" is linked to as "#huge-heaps".
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

bool isCode(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void spaceOut(const QTextBlock& block, const QPalette& palette)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (isCode(block)) {
        format.setBackground(palette.window());
        format.setNonBreakableLines(false);
        format.setTopMargin(isCode(block.previous()) ? 0 : 6);
        format.setBottomMargin(isCode(block.next()) ? 0 : 12);
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(20);
        format.setBottomMargin(8);
    } else if (!cursor.currentTable()) {
        format.setBottomMargin(block.textList() ? 4 : 10);
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

/// The developers' pages are not built in. A link to one becomes plain text.
void unlinkAbsentPages(const QTextBlock& block)
{
    for (QTextLayout::FormatRange& part : block.textFormats()) {
        const QUrl link(part.format.anchorHref());
        if (!link.isRelative() || !link.path().endsWith(".md") || QFile::exists(":/docs/" + link.path())) continue;
        part.format.setAnchor(false);
        part.format.clearProperty(QTextFormat::AnchorHref);
        part.format.clearForeground();
        part.format.setFontUnderline(false);

        QTextCursor cursor(block);
        cursor.setPosition(block.position() + part.start);
        cursor.setPosition(cursor.position() + part.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(part.format);
    }
}

void rule(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(palette.mid());
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setBottomMargin(12);
    table.setFormat(format);
}

} // namespace

ManualBrowser::ManualBrowser()
{
    setObjectName("manualPage");
    setAccessibleName(tr("Page"));
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    setRelativeFont(*this, 1.1);
    document()->setDocumentMargin(pageMargin);
    // Going back and forward does not pass through doSetSource().
    connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::typeset);
}

void ManualBrowser::refit()
{
    if (!source().isEmpty()) reload();
}

void ManualBrowser::doSetSource(const QUrl& source, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(source, type);
    if (!source.hasFragment()) return;

    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0 || anchorOf(block.text()) != source.fragment()) continue;
        moveCursor(QTextCursor::End); // Coming from below puts the heading at the top.
        setTextCursor(QTextCursor(block));
    }
}

QVariant ManualBrowser::loadResource(int type, const QUrl& name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    // In a table, GitHub needs a backslash before a | in code, where Qt would show it.
    if (type == QTextDocument::MarkdownResource) return resource.toByteArray().replace("\\|", "|");
    if (type != QTextDocument::ImageResource) return resource;

    const int widestPicture = std::clamp(width() - 2 * pageMargin - 16, 200, scaledWithText(760));
    // A picture with a palette would be dithered back to it after scaling.
    QImage picture = QImage::fromData(resource.toByteArray()).convertToFormat(QImage::Format_ARGB32);
    const double ratio = devicePixelRatio();
    picture = picture.scaledToWidth(qRound(std::min(picture.width(), widestPicture) * ratio), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(ratio);
    return picture;
}

void ManualBrowser::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) refit();
}

void ManualBrowser::typeset()
{
    QTextCursor all(document());
    all.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        spaceOut(block, palette());
        unlinkAbsentPages(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) rule(*table, palette());
    all.endEditBlock();
}

} // namespace grundyscope
