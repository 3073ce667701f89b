import fc from 'fast-check';

fc.configureGlobal({ seed: 283104765 });
