// The jobs that tests run on `test::rig`. Each back end defines the two macros and includes this list. A job that is
// missing here shows as an undefined `Rig::run` or `Rig::launch`. Each costs nvcc about half a minute.

DECANT_RIG_RUN(test::DecodingJob)
DECANT_RIG_RUN(test::ScriptJob)
DECANT_RIG_RUN(test::StandardChainJob)
DECANT_RIG_RUN(decant::detail::SampleJob)
