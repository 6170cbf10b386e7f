// The jobs that the fuzzers run: see `support/rig_jobs.inl`.

DECANT_RIG_RUN(test::DecodingJob)
DECANT_RIG_RUN(test::ScriptJob)
DECANT_RIG_RUN(decant::detail::SampleJob<>)
DECANT_RIG_RUN(decant::detail::beam::OfferJob<decant::Chain<>>)
DECANT_RIG_LAUNCH(decant::detail::AssignJob<>)
DECANT_RIG_LAUNCH(decant::detail::CheckMapJob)
DECANT_RIG_LAUNCH(decant::detail::NewsJob)
DECANT_RIG_STEP(decant::Chain<>)
DECANT_RIG_LAUNCH(decant::detail::beam::MergeJob)
