#include "ui/panels/graph/vertex_model.h"

namespace grundyscope {

void VertexModel::setGraph(std::shared_ptr<const Drawing> drawing, GraphFindingsPointer findings, std::size_t function)
{
    const bool keepsRows = findings == findings_;
    if (!keepsRows) beginResetModel();
    drawing_ = std::move(drawing);
    findings_ = std::move(findings);
    function_ = function;
    if (!keepsRows)
        endResetModel();
    else if (rowCount() > 0)
        emit dataChanged(index(0, Value), index(rowCount() - 1, Kernel));
}

int VertexModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !findings_ ? 0 : static_cast<int>(findings_->analysis.graph.size());
}

QVariant VertexModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) return {};
    if (role == Qt::TextAlignmentRole && (index.column() == Value || index.column() == Kernel))
        return static_cast<int>(Qt::AlignCenter);
    if (role != Qt::DisplayRole) return {};

    const auto vertex = static_cast<Vertex>(index.row());
    const Labelling& values = findings_->values(function_);
    switch (index.column()) {
    case Name: return QString::fromStdString(shortName(drawing_->names[vertex]));
    case Value: return values.empty() ? QString() : QString::number(values[vertex]);
    case Kernel: return findings_->isInKernel(vertex, function_) ? tr("yes") : QString();
    default: return QString::fromStdString(listNames(*drawing_, findings_->analysis.graph.successors(vertex)));
    }
}

QVariant VertexModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal) return {};
    if (role == Qt::TextAlignmentRole && (section == Name || section == Successors))
        return static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter);
    if (role != Qt::DisplayRole) return {};
    return QStringList{tr("Vertex"), tr("g"), tr("In the kernel"), tr("Moves to")}.value(section);
}

} // namespace grundyscope
