// The jobs that `audits.cpp` runs.

DECANT_RIG_RUN(test::DecodingJob)
DECANT_RIG_RUN(test::ScriptJob)
DECANT_RIG_RUN(decant::detail::SampleJob<>)
