#include "compute/solver/Dispatcher.h"
#include "compute/solver/devices/Trials.h"
#include "tests/support/Testing.h"

using namespace floodline;

/// The choice of a device, with a stand-in for one that counts its batches and can be made to fail.
class DispatcherTest : public QObject {
    Q_OBJECT

    struct Script {
        int opened = 0;
        bool fails = false;
        double speedUp = 20.0;
    };

    class ScriptedEngine final : public Engine {
    public:
        explicit ScriptedEngine(const Script& script) : m_script(script) {}
        std::string name() const override { return "scripted"; }
        Precision precision() const override { return Precision::Double; }
        void prepare(std::span<const Solid>, Workload) override {}
        std::vector<Immersion> levels(std::span<const Solid>, std::span<const LevelQuery> queries,
                                      const Progress&) override {
            if (m_script.fails) throw DeviceError("The scripted device failed.");
            return std::vector<Immersion>(queries.size());
        }
        std::vector<FloatResult> floating(std::span<const Solid>, std::span<const FloatProblem>, const CurveRequest&,
                                          const Progress&) override {
            return {};
        }

    private:
        const Script& m_script;
    };

    static constexpr Workload kSmall{Workload::Kind::Levels, 1, 1e-4}, kLarge{Workload::Kind::Levels, 100'000, 1e4};
    const Solid m_tank{boxMesh({{0, 0, 0}, {2, 2, 2}})};
    Script m_script;
    double m_level = 0.0;

    Dispatcher dispatcher(DeviceChoice::Kind kind) {
        m_script = {};
        return Dispatcher({{kind}}, [this](const SolverOptions&) {
            ++m_script.opened;
            return Accelerator{std::make_unique<ScriptedEngine>(m_script), m_script.speedUp};
        });
    }

    SolveRecord run(Dispatcher& dispatcher, Workload workload) {
        const LevelQuery query{0, LevelQuery::Given::Volume, 6.0};
        return dispatcher.run({&m_tank, 1}, workload, [&](Engine& engine) {
            m_level = engine.levels({&m_tank, 1}, {&query, 1}, {}).front().level;
        });
    }

    static std::vector<FloatResult> floatTrial(const FloatingTrial& trial, SolverOptions options) {
        return Solver(options).floating(trial.solids, trial.loadings, trial.curve).results;
    }

private slots:
    void autoGoesByTheSizeOfTheJob() {
        Dispatcher chooser = dispatcher(DeviceChoice::Kind::Auto);
        QVERIFY(run(chooser, kSmall).device.starts_with("cpu"));
        QCOMPARE(m_script.opened, 0);
        QVERIFY(run(chooser, kLarge).device == "scripted");
        QVERIFY(run(chooser, kSmall).device.starts_with("cpu"));
        QCOMPARE(m_script.opened, 1);
    }

    void autoPassesOverASlowDevice() {
        Dispatcher chooser = dispatcher(DeviceChoice::Kind::Auto);
        m_script.speedUp = 0.5;
        QVERIFY(run(chooser, kLarge).device.starts_with("cpu"));
    }

    void autoFinishesOnTheCpuAndSaysSo() {
        Dispatcher chooser = dispatcher(DeviceChoice::Kind::Auto);
        m_script.fails = true;
        const SolveRecord record = run(chooser, kLarge);
        QVERIFY(record.device.starts_with("cpu"));
        COMPARE_NEAR(m_level, 1.5, 1e-9);
        QCOMPARE(record.notes.size(), 1U);
        QVERIFY(record.notes.front().message.starts_with("The scripted device failed. The CPU"));

        m_script.fails = false;
        const SolveRecord later = run(chooser, kLarge);
        QVERIFY(later.device.starts_with("cpu") && later.notes.empty());
    }

    void thePartsOfAJobGoWhereTheWholeWent() {
        Dispatcher chooser = dispatcher(DeviceChoice::Kind::Auto);
        const auto runPart = [&](Workload part, Workload whole) {
            return chooser
                .run(
                    {&m_tank, 1}, part, [](Engine&) {}, whole)
                .device;
        };
        QVERIFY(runPart(kLarge, kSmall).starts_with("cpu"));
        QCOMPARE(m_script.opened, 0);
        run(chooser, kLarge);
        QVERIFY(runPart(kSmall, kLarge) == "scripted");
    }

    void aFailureThatManyBatchesMeetIsToldOnce() {
        Dispatcher chooser = dispatcher(DeviceChoice::Kind::Auto);
        std::size_t notes = 0;
        // The inner batch fails while the outer one is still on the device.
        const auto failAfterAnother = [&](Engine& engine) {
            if (engine.name() != "scripted") return;
            m_script.fails = true;
            notes += run(chooser, kLarge).notes.size();
            throw DeviceError("It failed again.");
        };
        const SolveRecord record = chooser.run({&m_tank, 1}, kLarge, failAfterAnother);
        QVERIFY(record.device.starts_with("cpu"));
        QCOMPARE(notes + record.notes.size(), 1U);
    }

    void aNamedDeviceThatFailsIsAnError() {
        Dispatcher named = dispatcher(DeviceChoice::Kind::OpenCl);
        QVERIFY(run(named, kSmall).device == "scripted");
        m_script.fails = true;
        QVERIFY_THROWS_EXCEPTION(DeviceError, run(named, kSmall));
    }

    void threadsNeverChangeABit() {
        const FloatingTrial trial = floatingTrial(9);
        const std::vector<FloatResult> one = floatTrial(trial, {{DeviceChoice::Kind::Cpu}, {}, 1});
        const std::vector<FloatResult> many = floatTrial(trial, {{DeviceChoice::Kind::Cpu}, {}, 5});
        for (std::size_t i = 0; i < one.size(); ++i) {
            QCOMPARE(one[i].status, FloatStatus::Afloat);
            QVERIFY(one[i] == many[i]);
        }
    }

    void cancelsBetweenRows() {
        const FloatingTrial trial = floatingTrial(20);
        double reached = 0.0;
        const Progress progress{[&] { return reached > 0.2; }, [&](double share) { reached = share; }};
        Solver solver(SolverOptions{{DeviceChoice::Kind::Cpu}, {}, 1});
        QVERIFY_THROWS_EXCEPTION(Cancelled, solver.floating(trial.solids, trial.loadings, trial.curve, progress));
        COMPARE_NEAR(reached, 0.25, 1e-12);
    }
};

FLOODLINE_TEST(DispatcherTest)
#include "DispatcherTest.moc"
