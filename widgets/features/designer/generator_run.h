#pragma once

#include "analysis/generator/generator.h"
#include "document/job_runner.h"
#include "features/designer/map_gallery.h"

namespace sokoscope {

/// Fills a gallery with generated maps, in the background.
class GeneratorRun : public QObject {
    Q_OBJECT

public:
    static constexpr int mapsPerRun = 12;

    explicit GeneratorRun(QObject* parent = nullptr);

    void start(const GeneratorOptions& options);

    /// Keeps the maps made so far.
    void cancel() { m_job.discard(); }

    bool isRunning() const { return m_job.isRunning(); }

    MapGallery& gallery() { return m_gallery; }

    /// Why the last run was refused or ended early. Empty if it was not.
    const QString& trouble() const { return m_trouble; }

signals:
    void changed();

private:
    MapGallery m_gallery;
    QString m_trouble;
    JobRunner m_job;
};

} // namespace sokoscope
