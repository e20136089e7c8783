#include "ui/panels/graph/vertex_table.h"

#include "ui/panels/graph/graph_session.h"
#include "ui/widgets/controls.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace grundyscope {
namespace {

class VertexModel : public QAbstractTableModel {
public:
    enum Column { Name, Value, Kernel, Successors, ColumnCount };

    void follow(const GraphSession& session)
    {
        const bool keepsRows = session.verdict() == verdict_;
        if (!keepsRows) beginResetModel();
        drawing_ = session.drawing();
        verdict_ = session.verdict();
        function_ = session.function();
        if (!keepsRows)
            endResetModel();
        else if (rowCount({}) > 0)
            emit dataChanged(index(0, Value), index(rowCount({}) - 1, Kernel));
    }

    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() || !verdict_ ? 0 : static_cast<int>(verdict_->analysis.graph.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid()) return {};
        if (role == Qt::TextAlignmentRole && (index.column() == Value || index.column() == Kernel))
            return static_cast<int>(Qt::AlignCenter);
        if (role != Qt::DisplayRole) return {};

        const auto vertex = static_cast<Vertex>(index.row());
        const Labelling& values = verdict_->analysis.values(function_);
        switch (index.column()) {
        case Name: return QString::fromStdString(shortName(drawing_->names[vertex]));
        case Value: return values.empty() ? QString() : QString::number(values[vertex]);
        case Kernel: return verdict_->analysis.isInKernel(vertex, function_) ? tr("yes") : QString();
        default: return QString::fromStdString(listNames(*drawing_, verdict_->analysis.graph.successors(vertex)));
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal) return {};
        if (role == Qt::TextAlignmentRole && (section == Name || section == Successors))
            return static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter);
        if (role != Qt::DisplayRole) return {};
        return QStringList{tr("Vertex"), tr("g"), tr("In the kernel"), tr("Moves to")}.value(section);
    }

private:
    std::shared_ptr<const Drawing> drawing_;
    std::shared_ptr<const GraphVerdict> verdict_;
    std::size_t function_ = 0;
};

} // namespace

QWidget* makeVertexTable(const GraphSession& session)
{
    auto* model = new VertexModel;
    const auto follow = [model, &session] { model->follow(session); };
    QObject::connect(&session, &GraphSession::drawingChanged, model, follow);
    QObject::connect(&session, &GraphSession::verdictChanged, model, follow);

    QTableView* table = makeStripedTable("graphTable", QObject::tr("Vertices"), model, 6);
    table->setFrameShape(QFrame::NoFrame);
    model->setParent(table);
    return table;
}

} // namespace grundyscope
