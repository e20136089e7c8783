#pragma once

#include "core/analysis/proof/written_proof.h"

#include <QLabel>

namespace grundyscope {

/// A proof, set as mathematics.
class ProofView : public QLabel {
    Q_OBJECT

public:
    explicit ProofView(const QString& name);

    void present(const WrittenProof& proof);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace grundyscope
